subpixel_room(adapter PUBLIC subpixel::core subpixel::formats subpixel::draw)
