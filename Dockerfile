# docs/hosting/service.md says how to build and run this.

FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && mv sala-*.tgz sala.tgz

FROM node:24-slim
COPY --from=build /source/sala.tgz /tmp/sala.tgz
RUN npm install --global /tmp/sala.tgz && npm cache clean --force && rm /tmp/sala.tgz
RUN install --directory --owner node --group node --mode 700 /data
USER node
ENV SALA_DATA=/data
VOLUME /data
EXPOSE 8080 1883
HEALTHCHECK --start-period=30s CMD ["sala", "health"]
CMD ["sala"]
