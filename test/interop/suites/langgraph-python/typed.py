import passk
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain.tools import ToolRuntime, tool
from langchain_core.messages import AIMessage, ToolMessage
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from pydantic import BaseModel


class Verdict(BaseModel):
    status: str


@tool
def transfer_to_billing(runtime: ToolRuntime) -> Command:
    """Asks billing for help."""
    messages = [*runtime.state["messages"], ToolMessage("Transferred.", tool_call_id=runtime.tool_call_id)]
    return Command(goto="billing", graph=Command.PARENT, update={"messages": messages})


model = ChatOpenAI(model="support")
typed = create_agent(model, response_format=ToolStrategy(Verdict))


async def billing(state: MessagesState) -> MessagesState:
    return {"messages": [AIMessage((await typed.ainvoke(state))["structured_response"].status)]}


graph = (
    StateGraph(MessagesState)
    .add_node("triage", create_agent(model, [transfer_to_billing]), destinations=("billing",))
    .add_node("billing", billing)
    .add_edge(START, "triage")
    .compile()
)


async def handle(turn: passk.Turn) -> str:
    return (await graph.ainvoke({"messages": turn.transcript}))["messages"][-1].text


passk.serve(handle)
