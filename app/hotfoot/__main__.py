from hotfoot.cli import launch

launch()
