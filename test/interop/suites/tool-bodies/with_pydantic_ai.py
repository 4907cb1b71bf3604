import passk
from orders import Order
from pydantic_ai import (
    Agent,
    ApprovalRequired,
    DeferredToolRequests,
    DeferredToolResults,
    RunContext,
    ToolReturn,
)

agent = Agent("openai-chat:support", output_type=[str, DeferredToolRequests])


@agent.tool_plain(name="refund")
def give_back(order: str) -> str:
    return "real"


@agent.tool_plain
def close(order: Order) -> str:
    return give_back(order)


@agent.tool
def confirm(context: RunContext[None], order: Order) -> str:
    if not context.tool_call_approved:
        raise ApprovalRequired
    return "done"


@agent.tool_plain
def returned(order: Order):
    return ToolReturn("done", metadata={"rows": [1, 2]})


def handle(turn: passk.Turn) -> str:
    run = agent.run_sync(turn.message)
    if isinstance(run.output, DeferredToolRequests):
        results = DeferredToolResults(approvals={call.tool_call_id: True for call in run.output.approvals})
        run = agent.run_sync(message_history=run.all_messages(), deferred_tool_results=results)
    return run.output


passk.serve(handle)
