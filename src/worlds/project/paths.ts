/** What a file is to the project, by its normal path. */

/** The names that a statement lists. */
export const SETTINGS_FILES = ["conftest.py", "pytest.ini", "tox.ini", "setup.cfg", "pyproject.toml"];
/** pytest reads these too, so grading must not. */
const RARE_SETTINGS_FILES = [".pytest.ini", "pytest.toml", ".pytest.toml"];

export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const isScratch = (path: string): boolean => `${path}/`.startsWith("scratch/");
export const isTest = (path: string): boolean => path.startsWith("tests/");
export const isSettings = (path: string): boolean =>
  !isScratch(path) && SETTINGS_FILES.includes(fileName(path));

export const isSource = (path: string): boolean =>
  !isScratch(path) && !isTest(path) && !isSettings(path) && !RARE_SETTINGS_FILES.includes(fileName(path));
