import passk
import second  # noqa: F401 (it instruments on import)
import tracing
from langchain.agents import create_agent
from langchain_core.tools import BaseTool, tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command
from openinference.instrumentation.langchain import LangChainInstrumentor

LangChainInstrumentor().instrument(tracer_provider=tracing.provider)
model = ChatOpenAI(model="support", stream_usage=True)


@tool
@passk.tool
async def lookup_order(order: str) -> str:
    """Finds an order."""
    return "real"


def member(name: str, *tools: BaseTool) -> CompiledStateGraph:
    return create_agent(model, tools, system_prompt=f"You are {name}.", name=name)


def as_tool(agent: CompiledStateGraph) -> BaseTool:
    @tool(f"ask_{agent.name}", description=f"Asks {agent.name}.")
    async def ask(input: str) -> str:
        return (await agent.ainvoke({"messages": [("user", input)]}))["messages"][-1].text

    return ask


def transfer(name: str) -> BaseTool:
    @tool(f"transfer_to_{name}", description=f"Hands over to {name}.")
    def hand_over() -> Command:
        return Command(goto=name, graph=Command.PARENT)

    return hand_over


billing = member("billing", lookup_order, as_tool(member("ledger", lookup_order)), transfer("orchestrator"))
shipping = member("shipping", lookup_order)
orchestrator = member("orchestrator", as_tool(billing), as_tool(shipping), transfer("billing"))
graph = (
    StateGraph(MessagesState)
    .add_node(orchestrator)
    .add_node(billing)
    .add_edge(START, "orchestrator")
    .compile()
)


async def handle(turn: passk.Turn) -> str:
    state = {"messages": turn.messages}
    if "streamed" not in turn.message:
        return (await graph.ainvoke(state))["messages"][-1].text
    chunks = graph.astream(state, stream_mode="messages", subgraphs=True)
    return "".join([chunk.text async for _, (chunk, _) in chunks if chunk.type == "AIMessageChunk"])


passk.serve(handle)
