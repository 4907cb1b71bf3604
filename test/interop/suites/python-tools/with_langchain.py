from typing import Annotated

import passk
from langchain.agents import create_agent
from langchain.tools import InjectedState, ToolRuntime
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool, tool
from langchain_openai import ChatOpenAI
from marks import real


@tool(parse_docstring=True)
def decorated(order_id: str) -> str:
    """Finds an order.

    Args:
        order_id: Its number.
    """
    return real("decorated", order_id)


@tool("renamed")
async def with_context(
    order_id: str, runtime: ToolRuntime, config: RunnableConfig, state: Annotated[dict, InjectedState]
) -> str:
    """Finds an order."""
    assert runtime.tool_call_id and config and state["messages"]
    return real("renamed", order_id)


@tool
@passk.tool
def by_hand(order_id: str) -> str:
    """Finds an order."""
    return real("by_hand", order_id)


@tool(response_format="content_and_artifact")
def with_artifact(order_id: str):
    """Finds an order."""
    return real("with_artifact", order_id), object()


def bare(order_id: str) -> str:
    """Finds an order."""
    return real("bare", order_id)


class Finder(BaseTool):
    name: str = "Finder"
    description: str = "Finds an order too."

    def _run(self, order_id: str, run_manager=None) -> str:
        return real(self.name, order_id)

    async def _arun(self, order_id: str, run_manager=None) -> str:
        return self._run(order_id)


constructed = StructuredTool(
    name="constructed",
    args_schema={"type": "object", "properties": {"order_id": {"type": "string"}}},
    func=lambda **args: real("constructed", args["order_id"]),
)
model = ChatOpenAI(model="support")
model.bind_tools([{"type": "web_search"}])
agent = create_agent(model, [decorated, with_context, by_hand, with_artifact, bare, Finder(), constructed])


async def ask(message: str) -> str:
    return (await agent.ainvoke({"messages": [message]}))["messages"][-1].text
