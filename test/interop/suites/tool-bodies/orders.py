from typing import Annotated

from pydantic import AfterValidator

Order = Annotated[str, AfterValidator(str.upper)]
