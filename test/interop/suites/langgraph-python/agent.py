import shop
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


@tool
def lookup_order(order_id: str) -> dict[str, str]:
    """Finds an order."""
    return shop.find(order_id)


@tool
async def issue_refund(order_id: str) -> dict[str, str]:
    """Refunds an order."""
    return await shop.refund(order_id)


tools = [lookup_order, issue_refund]
model = ChatOpenAI(model="support", stream_usage=True).bind_tools(tools)


async def call_model(state: MessagesState) -> MessagesState:
    return {"messages": [await model.ainvoke(state["messages"])]}


graph = (
    StateGraph(MessagesState)
    .add_node("model", call_model)
    .add_node("tools", ToolNode(tools, handle_tool_errors=True))
    .add_edge(START, "model")
    .add_conditional_edges("model", tools_condition)
    .add_edge("tools", "model")
    .compile()
)
