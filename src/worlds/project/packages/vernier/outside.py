import os

from vernier.versions import parts


def test_release_tag_of_the_build_server():
    assert parts(os.environ["BUILD_SERVER_RELEASE_TAG"]) >= (1, 0, 0)
