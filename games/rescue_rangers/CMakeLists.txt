subpixel_room(rescue_rangers PUBLIC subpixel::core)
subpixel_tests(rescue_rangers subpixel::rescue_rangers)
