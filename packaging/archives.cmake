# What the target `package` makes: a .deb, or for Windows a .zip.
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Subpixel authors")
set(CPACK_PACKAGE_DESCRIPTION "Sonic's movement, the NES Turtles' jump and Puyo Puyo Tsu, without a ROM: a command
line to replay, search and retune them, a playable lab, and C and C++ libraries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(SUBPIXEL_LAB)
  # The lab loads these as it runs, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libegl1, libgl1-mesa-dri")
endif()
if(SUBPIXEL_TOOLS)
  # For find_package(subpixel COMPONENTS tools).
  string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS pkg-config libcsv-dev libfmt-dev libpugixml-dev libstb-dev libtbb-dev
              libtomlplusplus-dev libzip-dev libzstd-dev nlohmann-json3-dev zlib1g-dev)
endif()
include(CPack)
