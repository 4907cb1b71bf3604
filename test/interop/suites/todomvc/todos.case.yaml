name: Add
steps:
  - { action: LAUNCH, target: / }
  - { action: ASSERTION, target: "#new-todo", state: FOCUSED }
  - { action: PRESS_ENTER_KEY }
  - { action: ENTER_VALUE, target: "#new-todo", value: "   " }
  - { action: PRESS_ENTER_KEY }
  - { action: ASSERTION, target: "#todo-list li", state: COUNT_EQUALS, value: 0 }
  - { action: ASSERTION, target: "#footer", state: HIDDEN }
  - { action: ENTER_VALUE, target: "#new-todo", value: "  <b>Tea</b> & café  " }
  - { action: PRESS_ENTER_KEY }
  - { action: ASSERTION, target: "#todo-list label", value: ["<b>Tea</b> & café"] }
  - { action: ASSERTION, target: "#new-todo", state: VALUE_EQUALS, value: "" }
  - { action: ASSERTION, target: "#new-todo", state: FOCUSED }
  - { action: ASSERTION, target: "#todo-count", state: TEXT_MATCHES, value: "^1 item left$" }
  # A text check ignores spaces, so the trimming is read from the field.
  - { action: DOUBLE_CLICK, target: "#todo-list label" }
  - { action: ASSERTION, target: .editing .edit, state: VALUE_EQUALS, value: "<b>Tea</b> & café" }
---
name: Complete and clear
steps:
  - include: three.steps.yaml
  - { action: ASSERTION, target: "#todo-list label", value: [Wash up, Pay rent, Call Sam] }
  - { action: ASSERTION, target: "#clear-completed", state: HIDDEN }
  - { action: CHECK, target: "#toggle-all" }
  - { action: ASSERTION, target: li.completed, state: COUNT_EQUALS, value: 3 }
  - { action: UNCHECK, target: .toggle >> nth=0 }
  - { action: ASSERTION, target: "#toggle-all", state: UNCHECKED }
  - { action: CHECK, target: .toggle >> nth=0 }
  - { action: ASSERTION, target: "#toggle-all", state: CHECKED }
  - { action: UNCHECK, target: "#toggle-all" }
  - { action: ASSERTION, target: "#todo-count", state: TEXT_EQUALS, value: 3 items left }
  - { action: CHECK, target: .toggle >> nth=1 }
  - { action: ASSERTION, target: li.completed label, value: [Pay rent] }
  - { action: CLICK, target: "#clear-completed" }
  - { action: ASSERTION, target: "#todo-list label", value: [Wash up, Call Sam] }
  - { action: HOVER, target: "#todo-list li >> nth=0" }
  - { action: CLICK, target: .destroy }
  - { action: ASSERTION, target: "#todo-list label", value: [Call Sam] }
---
name: Edit
steps:
  - include: three.steps.yaml
  - { action: DOUBLE_CLICK, target: 'text="Pay rent"' }
  - { action: ASSERTION, target: .editing .edit, state: FOCUSED }
  - { action: ASSERTION, target: .editing .toggle, state: HIDDEN }
  - { action: ENTER_VALUE, target: .editing .edit, value: "  Pay tax  " }
  - { action: PRESS_ENTER_KEY }
  - { action: DOUBLE_CLICK, target: 'text="Pay tax"' }
  - { action: ASSERTION, target: .editing .edit, state: VALUE_EQUALS, value: Pay tax }
  - { action: ENTER_VALUE, target: .editing .edit, value: Never saved }
  - { action: PRESS_ESCAPE_KEY }
  - { action: DOUBLE_CLICK, target: 'text="Wash up"' }
  - { action: ENTER_VALUE, target: .editing .edit, value: Saved on blur }
  - { action: CLICK, target: "#new-todo" }
  - { action: DOUBLE_CLICK, target: 'text="Call Sam"' }
  - { action: CLEAR_INPUT_TEXT, target: .editing .edit }
  - { action: PRESS_ENTER_KEY }
  - { action: ASSERTION, target: "#todo-list li", value: [Saved on blur, Pay tax] }
---
name: Filter, go back and reload
steps:
  - include: three.steps.yaml
  - { action: CHECK, target: .toggle >> nth=1 }
  - { action: CLICK, target: 'role=link[name="Active"]' }
  - { action: ASSERTION, state: URL_MATCHES, value: "#/active$" }
  - { action: ASSERTION, target: "#todo-list label", value: [Wash up, Call Sam] }
  - { action: CLICK, target: 'role=link[name="Completed"]' }
  - { action: ASSERTION, target: "#todo-list label", value: [Pay rent] }
  - { action: GO_BACK }
  - { action: ASSERTION, target: "#filters .selected", state: TEXT_EQUALS, value: Active }
  - { action: CLICK, target: 'role=link[name="All"]' }
  - { action: RELOAD }
  - { action: ASSERTION, target: "#todo-list label", value: [Wash up, Pay rent, Call Sam] }
  - { action: ASSERTION, target: .toggle >> nth=1, state: CHECKED }
