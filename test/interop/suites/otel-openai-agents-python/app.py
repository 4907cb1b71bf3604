import passk
import second  # noqa: F401 (it instruments on import)
import tracing
from agents import Agent, ModelSettings, Runner, Tool, function_tool, set_default_openai_api
from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor

OpenAIAgentsInstrumentor().instrument(tracer_provider=tracing.provider)
set_default_openai_api("chat_completions")


@function_tool
@passk.tool
async def lookup_order(order: str) -> str:
    """Finds an order."""
    return "real"


def member(name: str, *tools: Tool) -> Agent:
    settings = ModelSettings(include_usage=True)
    return Agent(
        name, instructions=f"You are {name}.", model="support", model_settings=settings, tools=[*tools]
    )


def as_tool(agent: Agent) -> Tool:
    return agent.as_tool(f"ask_{agent.name}", f"Asks {agent.name}.")


billing = member("billing", lookup_order, as_tool(member("ledger", lookup_order)))
orchestrator = member("orchestrator", as_tool(billing), as_tool(member("shipping", lookup_order)))
orchestrator.handoffs = [billing]
billing.handoffs = [orchestrator]


async def handle(turn: passk.Turn) -> str:
    if "streamed" not in turn.message:
        return (await Runner.run(orchestrator, turn.message)).final_output
    run = Runner.run_streamed(orchestrator, turn.message)
    async for _ in run.stream_events():
        pass
    return run.final_output


passk.serve(handle)
