import passk
from langchain.agents import create_agent
from langchain.tools import ToolRuntime
from langchain_core.messages import ToolMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import MemorySaver
from langgraph.types import Command, interrupt
from orders import Order


@tool(description="A tool.")
def refund(order: str) -> str:
    return "real"


@tool(description="A tool.")
def close(order: Order) -> str:
    return refund.func(order)


@tool(description="A tool.")
def confirm(order: Order) -> str:
    return interrupt("Sure?")


@tool(description="A tool.", response_format="content_and_artifact")
def artifact(order: Order):
    return "done", {"rows": [1, 2]}


@tool(description="A tool.")
def command(order: Order, runtime: ToolRuntime):
    return Command(update={"messages": [ToolMessage("done", tool_call_id=runtime.tool_call_id)]})


tools = [refund, close, confirm, artifact, command]
graph = create_agent(ChatOpenAI(model="support"), tools, checkpointer=MemorySaver())


def handle(turn: passk.Turn) -> str:
    config = {"configurable": {"thread_id": turn.session_id}}
    state = graph.invoke({"messages": [turn.message]}, config)
    if "__interrupt__" in state:
        state = graph.invoke(Command(resume="done"), config)
    return state["messages"][-1].text


passk.serve(handle)
