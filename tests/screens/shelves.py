"""The library and the statistics."""

from dataclasses import replace

import pygame

from game.storage import read_record, write_record

from .staging import fill_library, screen


@screen
def library_empty(d):
    d.click("library")


@screen
def library(d):
    fill_library(d)
    d.click("library")
    d.step(10)


@screen
def library_filtered(d):
    library(d)
    d.click("filter:unfinished")


@screen
def library_delete(d):
    library(d)
    d.click("delete:0")


@screen
def statistics(d):
    library(d)
    d.click("tab:statistics")


@screen
def statistics_empty(d):
    d.click("library", "tab:statistics")


@screen
def statistics_assisted(d):
    fill_library(d)
    for entry in d.app.library.entries():
        record = replace(read_record(entry.path), assisted=True)
        write_record(record, entry.path.with_stem(f"{entry.path.stem}-assisted"))
    d.click("library", "tab:statistics")
    d.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
