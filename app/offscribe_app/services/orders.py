"""Moved to `jobs`."""

from offscribe_app.services.jobs import Export, MediaFile, Order, export_from, order_from, subtitle_style

__all__ = ["Export", "MediaFile", "Order", "export_from", "order_from", "subtitle_style"]
