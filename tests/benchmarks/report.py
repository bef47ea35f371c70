"""The benchmark's one table."""

HEAD = "| What | Measured | Baseline | Ratio | Goal | |\n|---|--:|--:|--:|--:|---|"
FRAME = 8
"""So many of a bare app's keys take about as long as one frame."""
NO_WORSE = 1.1
"""Than an earlier version, allowing for noise."""


def report(what, figure, unit, baseline=None, against="", most=None):
    ratio = f"{figure / baseline:.2f}×" if baseline else ""
    goal = f"{most}×" if most else ""
    verdict = ("met" if figure <= most * baseline else "MISSED") if most else ""
    base = f"{against} {baseline:,.1f}" if baseline else ""
    print(f"| {what} | {figure:,.1f} {unit} | {base} | {ratio} | {goal} | {verdict} |", flush=True)
