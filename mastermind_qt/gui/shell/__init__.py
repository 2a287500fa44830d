"""The main window, its menus, and the router that takes each page's requests.

It may import every other folder of `gui`.
"""
