import shop
from pydantic_ai import Agent, ModelRetry
from pydantic_ai.capabilities import Hooks

hooks = Hooks()
agent = Agent("openai-chat:support", retries=3, capabilities=[hooks])


@hooks.on.tool_execute_error
async def tell_the_model(ctx, *, call, tool_def, args, error: Exception):
    raise ModelRetry(str(error))


@agent.tool_plain
def lookup_order(order_id: str) -> dict[str, str]:
    """Finds an order."""
    return shop.find(order_id)


@agent.tool_plain
async def issue_refund(order_id: str) -> dict[str, str]:
    """Refunds an order."""
    return await shop.refund(order_id)
