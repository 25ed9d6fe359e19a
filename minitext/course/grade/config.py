"""The instructor's choice of steps, and their points."""

import configparser
import math
from pathlib import Path

from minitext.core.errors import InputError, check_choice
from minitext.core.files import read_text
from minitext.course.steps import Assignment


def read_points(path: Path | None, assignment: Assignment) -> dict[str, float]:
    """The steps and points under [points] in a config file; without one, the declared ones."""
    if path is None:
        return {name: step.points for name, step in assignment.steps.items()}
    config = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    try:
        config.read_string(read_text(path), str(path))
        points = {name: float(value) for name, value in config.items("points")}
    except (configparser.Error, ValueError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(f"{path} needs [points] and then lines like `step = 2`: {cause}") from None
    for section in [*config.sections(), *["DEFAULT"] * bool(config.defaults())]:
        check_choice(section, f"section in {path} called", ["points"])
    for name in points:
        check_choice(name, f"{assignment.name} step", assignment.steps)
    if not 0 < sum(points.values()) < math.inf or min(points.values()) < 0:
        raise InputError(
            f"the points in {path} must not be negative, and must add up to more than 0"
        )
    return {name: points[name] for name in assignment.steps if name in points}
