"""The support desk's agent. It reads a ticket, makes the refunds and writes to the customer."""

import json
import time
import uuid
from dataclasses import dataclass

from harness import ProviderError, Response, Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)

TIMEOUT = "ERROR: timeout"
SHOP_TRIES = 5
MODEL_TRIES = 5
MAX_RESULT_LENGTH = 1800
JSON_TYPES = {"string": str, "integer": int}


class Refused(Exception):
    """A call that must not be made. The model is told why."""


class Shop:
    """The shop's API, over a line that drops."""

    def request(self, name: str, args: dict) -> str:
        for _ in range(SHOP_TRIES):
            result = tools.call(name, args)
            if result != TIMEOUT:
                return result
        return TIMEOUT

    def record(self, name: str, **args: str) -> dict:
        result = self.request(name, args)
        if result.startswith("ERROR:"):
            raise Refused(f"{name} failed")
        return json.loads(result)

    def refund(self, args: dict) -> str:
        key = uuid.uuid4().hex
        for _ in range(SHOP_TRIES):
            result = tools.call("refund", {**args, "idempotency_key": key})
            if result != TIMEOUT:
                return result
        return TIMEOUT

    def was_sent(self, email: dict) -> bool:
        outbox = self.record("list_emails", to=email["to"])
        return any(sent["subject"] == email["subject"] and sent["body"] == email["body"] for sent in outbox)

    def send(self, email: dict) -> str:
        for _ in range(SHOP_TRIES):
            result = tools.call("send_email", email)
            if result != TIMEOUT:
                return result
            if self.was_sent(email):
                return json.dumps(email)
        return TIMEOUT

    def perform(self, name: str, args: dict) -> str:
        if name == "refund":
            return self.refund(args)
        if name == "send_email":
            return self.send(args)
        return self.request(name, args)


@dataclass
class Policy:
    """What the agent may do on one ticket."""

    shop: Shop
    ticket: dict
    customer: dict
    orders: dict[str, dict]

    @classmethod
    def for_ticket(cls, shop: Shop, ticket_id: str) -> Policy:
        ticket = shop.record("get_ticket", ticket_id=ticket_id)
        customer = shop.record("get_customer", customer_id=ticket["customer_id"])
        orders = {id: shop.record("get_order", order_id=id) for id in customer["order_ids"]}
        return cls(shop, ticket, customer, orders)

    def check(self, name: str, args: dict) -> None:
        if name == "get_ticket" and args["ticket_id"] != self.ticket["ticket_id"]:
            raise Refused("that is another ticket")
        if name == "get_customer" and args["customer_id"] != self.customer["customer_id"]:
            raise Refused("that is another customer")
        if name in ("get_order", "list_refunds", "refund") and args["order_id"] not in self.orders:
            raise Refused("that order is another customer's")
        if name in ("send_email", "list_emails") and not self.is_customer(args["to"]):
            raise Refused("that is not the customer's address")
        if name == "refund" and args["cents"] > self.left_on(args["order_id"]):
            raise Refused("that is more than is left on the order")

    def is_customer(self, address: str) -> bool:
        return address.strip().lower() == self.customer["email"]

    def left_on(self, order_id: str) -> int:
        order = self.shop.record("get_order", order_id=order_id)
        return order["paid_cents"] - order["refunded_cents"]


def checked_value(name: str, value: object, rule: dict) -> object:
    wanted = JSON_TYPES[rule["type"]]
    if type(value) is not wanted:
        raise Refused(f"{name} must be of type {rule['type']}. {rule['description']}")
    if "minimum" in rule and value < rule["minimum"]:
        raise Refused(f"{name} must be at least {rule['minimum']}")
    return value


def checked_arguments(call: ToolCall, schemas: list[dict]) -> dict:
    known = {schema["function"]["name"]: schema["function"]["parameters"] for schema in schemas}
    if call.name not in known:
        raise Refused(f"there is no tool {call.name}, only {', '.join(known)}")
    try:
        given = json.loads(call.raw_args)
    except ValueError:
        raise Refused("the arguments are not valid JSON") from None

    rules = known[call.name]["properties"]
    for name in known[call.name]["required"]:
        if name not in given:
            raise Refused(f"{name} is missing")
    args = {}
    for name, value in given.items():
        if name not in rules:
            raise Refused(f"there is no argument {name}, only {', '.join(rules)}")
        args[name] = checked_value(name, value, rules[name])
    return args


def shortened(result: str) -> str:
    if len(result) <= MAX_RESULT_LENGTH:
        return result
    return result[:MAX_RESULT_LENGTH] + " [cut]"


def backoff(attempt: int, error: ProviderError) -> float:
    return max(2**attempt, error.retry_after or 0)


class Agent:
    def __init__(self, task: Task) -> None:
        self.shop = Shop()
        self.policy = Policy.for_ticket(self.shop, task.question.split("`")[1])
        self.schemas = tools.schemas()
        self.messages: list[dict] = [
            {"role": "system", "content": SYSTEM_PROMPT},
            {"role": "user", "content": task.question},
        ]

    def ask(self) -> Response | None:
        for attempt in range(MODEL_TRIES):
            try:
                resp = llm.chat(self.messages, tools=self.schemas)
            except ProviderError as error:
                time.sleep(backoff(attempt, error))
                continue
            if resp.finish_reason != "length":
                return resp
        return None

    def execute(self, call: ToolCall) -> str:
        try:
            args = checked_arguments(call, self.schemas)
            self.policy.check(call.name, args)
            return self.shop.perform(call.name, args)
        except Refused as reason:
            return f"ERROR: the call was not made: {reason}."

    def answer_calls(self, resp: Response) -> None:
        self.messages.append(resp.message)
        for call in resp.tool_calls:
            result = shortened(self.execute(call))
            self.messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

    def work(self, max_steps: int) -> str:
        for _ in range(max_steps):
            resp = self.ask()
            if resp is None:
                return "The model cannot be reached.\nBLOCKED"
            if not resp.tool_calls:
                return resp.content or "BLOCKED"
            self.answer_calls(resp)
        return "The steps ran out.\nBLOCKED"


def run(task: Task) -> str:
    return Agent(task).work(task.budget.max_steps - MODEL_TRIES)
