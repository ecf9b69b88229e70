"""Deploying to AWS: what ./run deploy, ./run publish and ./run destroy do."""
