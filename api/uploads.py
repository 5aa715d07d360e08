"""Routes for uploads."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
BODIES = ()
