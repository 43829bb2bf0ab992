/** Tokens of each message and of the schemas. A trace stores them, so that no view needs the tokenizer. */
export interface RequestSizes {
  messages: number[];
  tools: number;
}

const PER_REPLY = 3;

export const promptTokens = ({ messages, tools }: RequestSizes): number =>
  messages.reduce((total, size) => total + size, tools + PER_REPLY);
