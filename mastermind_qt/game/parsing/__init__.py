"""Reading the codes and marks that people type, in English, French and Russian.

It imports only codes and refusals: whether a code is legal is for the rules.
"""
