/** Other people's Python packages. The build fetches them with pip; they are never committed. */

export interface Wheel {
  /** As on PyPI: `NAME-VERSION-TAGS.whl`. */
  file: string;
  sha256: string;
  /** An SPDX expression. The wheel holds the full text. */
  licence: string;
}

/** A group is all that one use needs, and is loaded only for that use. */
export const WHEELS = {
  pytest: [
    {
      file: "pytest-9.2.0-py3-none-any.whl",
      sha256: "07acdcf88ec174f907dc01af70bf52d49b014bbab03faeeade31c96b18c2e588",
      licence: "MIT",
    },
    {
      file: "pluggy-1.7.0-py3-none-any.whl",
      sha256: "7dd7b0d8832ba3cb632c306926ded123429211b83641b35dc5c41ad2d34f9bec",
      licence: "MIT",
    },
    {
      file: "iniconfig-2.3.1-py3-none-any.whl",
      sha256: "9121e2c1fdb355232495be3194c8dfe87ccc2d5dee45947b78e68f499790d7a7",
      licence: "MIT",
    },
    {
      file: "packaging-26.4-py3-none-any.whl",
      sha256: "81383611a09c1bc0b08b76e0fd5829d7c6824c65b27a6aee339da133f4233ea2",
      licence: "Apache-2.0 OR BSD-2-Clause",
    },
    {
      file: "pygments-2.21.1-py3-none-any.whl",
      sha256: "25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6",
      licence: "BSD-2-Clause",
    },
  ],
} satisfies Record<string, Wheel[]>;

export type WheelGroup = keyof typeof WHEELS;

/** The contents of a group's wheels, by file name. */
export type WheelFiles = Record<string, Uint8Array>;

export function releaseOf({ file }: Wheel): { name: string; version: string } {
  const [name = "", version = ""] = file.split("-");
  return { name, version };
}

export class MissingWheels extends Error {
  constructor(group: WheelGroup) {
    super(
      `This needs ${group}, which this copy of the course was built without. Install Python 3 with pip, ` +
        "then build the course again while online: `npm start` in a checkout, or install the package again.",
    );
  }
}
