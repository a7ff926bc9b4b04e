subpixel_room(session PUBLIC subpixel::jobs PRIVATE fmt::fmt)
subpixel_tests(session subpixel::session)
