cmake_minimum_required(VERSION 3.22)
project(Diorama VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Editor for side-scrolling levels with live parallax")
set(DIORAMA_RELEASE_DATE 2027-01-02)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests" ON)
option(DIORAMA_FUZZ "Build the libFuzzer targets, with sanitizers (needs Clang)" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools Svg Widgets)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET libdeflate libzstd RapidJSON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # No fused multiply-add, so that every machine rounds a layer to the same pixel.
    add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400) # Later deprecations have no replacement in Qt 6.4.
endif()
if(DIORAMA_FUZZ)
    add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
