"""The same answers, sooner. Skip this folder on a first reading.

A test holds each file here to the plain form that it stands for.
"""
