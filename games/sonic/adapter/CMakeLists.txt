subpixel_room(sonic_adapter PUBLIC subpixel::adapter subpixel::sonic PRIVATE fmt::fmt)
