import passk
from marks import real
from pydantic import BaseModel
from pydantic_ai import AbstractToolset, Agent, FunctionToolset, RunContext, Tool, ToolDefinition, ToolsetTool
from pydantic_core import SchemaValidator, core_schema

schema = {"type": "object", "properties": {"order_id": {"type": "string"}}}


class Order(BaseModel):
    order_id: str


def in_set(order: Order) -> str:
    return real("shop_in_set", order.order_id)


class Finders(AbstractToolset):
    id = "finders"

    async def get_tools(self, ctx):
        definition = ToolDefinition(name="Finder", parameters_json_schema=schema)
        validator = SchemaValidator(core_schema.any_schema())
        return {
            "Finder": ToolsetTool(toolset=self, tool_def=definition, max_retries=1, args_validator=validator)
        }

    async def call_tool(self, name, tool_args, ctx, tool):
        return real(name, tool_args["order_id"])


agent = Agent(
    "openai-chat:support",
    tools=[Tool.from_schema(lambda order_id: real("constructed", order_id), "constructed", "", schema)],
    toolsets=[FunctionToolset([in_set]).prefixed("shop"), Finders()],
)


@agent.tool_plain
def decorated(order_id: str) -> str:
    """Finds an order.

    Args:
        order_id: Its number.
    """
    return real("decorated", order_id)


@agent.tool(name="renamed")
async def with_context(context: RunContext[None], order_id: str) -> str:
    return real("renamed", order_id)


@agent.tool_plain
@passk.tool
def by_hand(order_id: str) -> str:
    return real("by_hand", order_id)


async def ask(message: str) -> str:
    return (await agent.run(message)).output
