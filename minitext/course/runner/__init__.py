"""The program that runs a student's code, in a process of its own.

It is started as the top-level package `runner` and uses only the standard library, so the student's
process never loads minitext, the checks or an expected value.
"""
