import passk
from agents import Agent, Runner, function_tool, set_default_openai_api
from orders import Order

set_default_openai_api("chat_completions")


@function_tool
def refund(order: str) -> str:
    return "real"


@function_tool
def close(order: Order) -> str:
    return refund.__wrapped__(order.upper())


agent = Agent(name="Support", model="support", tools=[refund, close])
passk.serve(lambda turn: Runner.run_sync(agent, turn.message).final_output)
