import json

import passk
from agents import Agent, FunctionTool, RunContextWrapper, Runner, WebSearchTool, set_default_openai_api
from agents.tool import function_tool
from marks import real

set_default_openai_api("chat_completions")


@function_tool
def decorated(order_id: str) -> str:
    """Finds an order.

    Args:
        order_id: Its number.
    """
    return real("decorated", order_id)


@function_tool(name_override="renamed")
async def with_context(context: RunContextWrapper[None], order_id: str) -> str:
    return real("renamed", order_id)


@function_tool
@passk.tool
def by_hand(order_id: str) -> str:
    return real("by_hand", order_id)


class Finder:
    """Finds an order too."""

    def __call__(self, order_id: str) -> str:
        return real("Finder", order_id)


async def invoke(context, text):
    return real("constructed", json.loads(text)["order_id"])


schema = {"type": "object", "properties": {"order_id": {"type": "string"}}}
tools = [
    decorated,
    with_context,
    by_hand,
    function_tool(Finder()),
    FunctionTool("constructed", "", schema, invoke),
]
helper = Agent(name="Helper", model="support")
agent = Agent(
    name="Support", model="support", tools=[*tools, helper.as_tool("helper", "")], handoffs=[helper]
)


async def ask(message: str) -> str:
    # Chat Completions has no hosted tools, so this one is only listed.
    await Agent(name="Searcher", tools=[WebSearchTool()]).get_all_tools(RunContextWrapper(None))
    return (await Runner.run(agent, message)).final_output
