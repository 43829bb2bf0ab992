from pagewise.pages import page_count


def test_agrees_with_the_search_cluster():
    import searchd_admin

    index = searchd_admin.connect().index("products")
    assert page_count(index.total, 20) == index.pages(20)
