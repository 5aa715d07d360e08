"""Routes for checks."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
BODIES = ()
