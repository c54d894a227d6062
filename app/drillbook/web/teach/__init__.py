"""The staff's pages. The app includes the `router` of each module here that has one."""
