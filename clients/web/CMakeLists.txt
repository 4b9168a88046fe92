# A message takes well under a millisecond at any level, and this one compiles fastest.
add_compile_options($<$<CONFIG:Release>:-O1>)

# The fuzzers need this one, and it needs no more than the other programs do.
add_subdirectory(server/messages)
if(NOT PARLOUR_WEB)
    return()
endif()

set(page_folder ${CMAKE_CURRENT_BINARY_DIR}/page)
set(page_files index.html main.js main.js.gz main.css main.css.gz icon.svg wood.svg)
list(TRANSFORM page_files PREPEND ${page_folder}/)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${page_files}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build.sh ${page_folder}
    DEPENDS ${page_sources} build.sh package-lock.json tsconfig.json
    COMMENT "Building the page" VERBATIM)
add_custom_target(parlour_page DEPENDS ${page_files})

# Each folder links only to those before it.
foreach(folder tables coach hall net app)
    add_subdirectory(server/${folder})
endforeach()
