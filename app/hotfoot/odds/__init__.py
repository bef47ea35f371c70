"""Forecasts, made by playing the real engine many times."""
