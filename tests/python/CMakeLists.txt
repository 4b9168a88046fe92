# Debian's packages of pytest and jsonschema are for its own Python.
find_program(PARLOUR_PYTHON python3 HINTS /usr/bin DOC "A Python with pytest, jsonschema, pip, setuptools and wheel")
set(package ${PROJECT_SOURCE_DIR}/clients/python)
add_test(NAME python COMMAND ${PARLOUR_PYTHON} -B -m pytest -q -p no:cacheprovider ${package}/tests)
set_tests_properties(python PROPERTIES TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${package}/src;PARLOUR_BUILD_DIR=${PROJECT_BINARY_DIR};XDG_DATA_HOME=${PROJECT_BINARY_DIR}/tests/no-data"
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
