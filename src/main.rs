fn main() -> std::process::ExitCode {
    sheepstack::run()
}
