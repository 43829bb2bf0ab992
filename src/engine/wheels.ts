/** Other people's Python packages. The build fetches them with pip; they are never committed. */

export interface Wheel {
  /** As on PyPI: `NAME-VERSION-TAGS.whl`. */
  file: string;
  sha256: string;
  /** An SPDX expression. The wheel holds the full text. */
  licence: string;
}

const PYDANTIC = [
  {
    file: "pydantic-2.14.4-py3-none-any.whl",
    sha256: "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    licence: "MIT",
  },
  {
    file: "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    sha256: "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    licence: "MIT",
  },
  {
    file: "annotated_types-0.8.0-py3-none-any.whl",
    sha256: "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    licence: "MIT",
  },
  {
    file: "typing_extensions-4.16.0-py3-none-any.whl",
    sha256: "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    licence: "PSF-2.0",
  },
  {
    file: "typing_inspection-0.4.5-py3-none-any.whl",
    sha256: "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
    licence: "MIT",
  },
];

/** What both SDKs stand on. `workers/python/httpx2_jsfetch.py` takes the place of the network. */
const UNDER_THE_SDKS = [
  ...PYDANTIC,
  {
    file: "httpx2-2.18.2-py3-none-any.whl",
    sha256: "fd5a5442460e9ee9ca8c20cb8a804353a6405b53ede0deb63eecc530e357acc9",
    licence: "BSD-3-Clause",
  },
  {
    file: "anyio-4.16.0-py3-none-any.whl",
    sha256: "c66ae634e0b8228396b801741beb3294326d4b6102f7bba4041c0dfb58c29026",
    licence: "MIT",
  },
  {
    file: "idna-3.22-py3-none-any.whl",
    sha256: "31a31af1332d71003834bba75d6ace36b5c68932a27e803d745d3fb0e78988e4",
    licence: "BSD-3-Clause",
  },
  {
    file: "jiter-0.21.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    sha256: "253c8c12f334c54b661029c3152c283276c6a31cafa26f0832692bed62022410",
    licence: "MIT",
  },
  {
    file: "sniffio-1.3.1-py3-none-any.whl",
    sha256: "2f6da418d1f1e0fddd844478f41680e794e6051915791a034ff65e5f100525a2",
    licence: "MIT OR Apache-2.0",
  },
];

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
  pydantic: PYDANTIC,
  openai: [
    ...UNDER_THE_SDKS,
    {
      file: "openai-3.76.1-py3-none-any.whl",
      sha256: "7f19d5b371e35f9b95d78b1c2102ce50081dae78ff322d920bdc5b1a9de25eb8",
      licence: "Apache-2.0",
    },
  ],
  anthropic: [
    ...UNDER_THE_SDKS,
    {
      file: "anthropic-2.25.0-py3-none-any.whl",
      sha256: "59470fb899e8312fccb0b63314d97787f8b5ac2b2298cf4c8c21afd29a010f2e",
      licence: "Apache-2.0",
    },
    {
      file: "docstring_parser-0.18.0-py3-none-any.whl",
      sha256: "b3fcbed555c47d8479be0796ef7e19c2670d428d72e96da63f3a40122860374b",
      licence: "MIT",
    },
    {
      file: "opentelemetry_api-1.46.2-py3-none-any.whl",
      sha256: "fabde235081afc2c5a5203d5df75e15297720295c423a6258ac729b60d6ac15e",
      licence: "Apache-2.0",
    },
  ],
} satisfies Record<string, Wheel[]>;

export type WheelGroup = keyof typeof WHEELS;

/** The contents of a group's wheels, by file name. */
export type WheelFiles = Record<string, Uint8Array>;

export type LoadWheels = (group: WheelGroup) => Promise<WheelFiles>;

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
