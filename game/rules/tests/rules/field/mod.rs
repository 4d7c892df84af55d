mod paths;
mod sight;
