mod errors;
mod files;
mod limits;
