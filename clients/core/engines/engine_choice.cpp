#include "clients/core/engines/engine_choice.hpp"

#include "protocol/link/token.hpp"

namespace parlour::core {

Result<protocol::Endpoint> endpoint_of(const EngineChoice& choice) {
    if (choice.command && choice.address) {
        return fail(errors::bad_argument, "give --engine or --connect, not both");
    }
    if (choice.token_file && !choice.address) {
        return fail(errors::bad_argument, "--token-file is for use with --connect");
    }
    protocol::Endpoint source;
    if (choice.command) {
        const auto program = protocol::parse_program(*choice.command);
        if (!program) {
            return program.error().within("--engine");
        }
        source.program = *program;
    }
    if (choice.address) {
        const auto address = protocol::parse_address(*choice.address);
        if (!address) {
            return address.error().within("--connect");
        }
        source.address = *address;
    }
    if (choice.token_file) {
        const auto token = protocol::read_token_file(*choice.token_file);
        if (!token) {
            return token.error();
        }
        source.token = *token;
    }
    return source;
}

}  // namespace parlour::core
