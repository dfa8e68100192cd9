import shutil

import pytest

from tests.released.releases import HERE


@pytest.fixture
def release(request, home):
    """The release's folder, whose home has been copied to the test's own."""
    shutil.copytree(HERE / request.param / "home", home.root)
    return HERE / request.param
