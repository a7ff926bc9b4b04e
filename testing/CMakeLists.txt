subpixel_use(GTest rapidcheck)
subpixel_sources(sources)
add_library(subpixel_testing STATIC ${sources})
target_include_directories(subpixel_testing PUBLIC include)
target_link_libraries(subpixel_testing PUBLIC subpixel::core GTest::gtest_main rapidcheck::rapidcheck)
subpixel_strict(subpixel_testing)
include(public_headers.cmake)

# These time-limited searches and screenshots would prove nothing more under the sanitizers, whose build has no lab.
if(SUBPIXEL_LAB)
  add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-manual ${PROJECT_BINARY_DIR})
  add_test(NAME demo COMMAND examples/demo ${PROJECT_BINARY_DIR}/subpixel ${PROJECT_BINARY_DIR}/demo
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
