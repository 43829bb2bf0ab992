import type { Schema } from "./collection.ts";

type Checks<T> = { [Field in keyof T]-?: (value: unknown) => value is T[Field] };

export const isText = (value: unknown): value is string => typeof value === "string";
export const isFlag = (value: unknown): value is boolean => typeof value === "boolean";
export const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** A flat schema for the records that every lesson page reads, where zod would take a third of the size budget. */
export function shape<T>(checks: Checks<T>): Schema<T> {
  const fields = Object.keys(checks) as (keyof T)[];
  return {
    safeParse(value) {
      const given = Object(value) as T;
      if (!fields.every((field) => checks[field](given[field]))) return { success: false };
      return { success: true, data: Object.fromEntries(fields.map((field) => [field, given[field]])) as T };
    },
  };
}
