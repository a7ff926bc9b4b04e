subpixel_room(sonic FOLDERS genesis mania PUBLIC subpixel::core)
