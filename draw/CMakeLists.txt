subpixel_room(draw PRIVATE fmt::fmt)
subpixel_tests(draw subpixel::draw)
