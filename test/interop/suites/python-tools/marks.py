def real(name: str, order_id: str) -> str:
    """What a tool's own function does."""
    with open("real-calls.log", "a", encoding="utf-8") as log:
        log.write(f"{name}\n")
    return f"real {name} {order_id}"
