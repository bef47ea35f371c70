"""Forecasts, made by playing the real engine many times."""

PLANS = ("run", "dash", "best", "skills")
