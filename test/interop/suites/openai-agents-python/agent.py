import shop
from agents import Agent, ModelSettings, function_tool, set_default_openai_api

set_default_openai_api("chat_completions")


@function_tool
def lookup_order(order_id: str) -> dict[str, str]:
    """Finds an order."""
    return shop.find(order_id)


@function_tool
async def issue_refund(order_id: str) -> dict[str, str]:
    """Refunds an order."""
    return await shop.refund(order_id)


agent = Agent(
    name="Support",
    model="support",
    model_settings=ModelSettings(include_usage=True),
    tools=[lookup_order, issue_refund],
)
